import type { Terminal } from '../../ui/screen/terminal.ts';
import { after } from '../clock.ts';

export function nodeTerminal(interrupt: () => void): Terminal {
  const { stdin, stdout } = process;
  let suspend: ((target: number) => void) | undefined;

  return {
    after,
    interrupt,
    size: () => ({ width: stdout.columns || 80, height: stdout.rows || 24 }),
    write: (data) => stdout.write(data),
    // The whole process group, as the terminal itself would: `npm start` has to stop too.
    suspend: () => suspend?.(0),

    listen({ onData, onResize, onSuspend, onResume }) {
      const stopOnSignal = (): void => suspend?.(process.pid);
      if (process.platform !== 'win32') {
        suspend = (target) => {
          onSuspend();
          stdin.setRawMode(false);
          process.off('SIGTSTP', stopOnSignal);
          // Returns once the process is continued.
          process.kill(target, 'SIGTSTP');
          process.on('SIGTSTP', stopOnSignal);
          stdin.setRawMode(true);
          onResume();
          // A stopped process is not told of a resize, so Node is asked to look.
          process.kill(process.pid, 'SIGWINCH');
        };
        process.on('SIGTSTP', stopOnSignal);
      }
      stdin.setRawMode(true).setEncoding('utf8').on('data', onData).resume();
      stdout.on('resize', onResize);
      return () => {
        suspend = undefined;
        process.off('SIGTSTP', stopOnSignal);
        stdout.off('resize', onResize);
        stdin.off('data', onData).pause().setRawMode(false);
      };
    },
  };
}
