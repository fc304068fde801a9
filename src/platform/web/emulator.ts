/** xterm.js, sized to its element and coloured like the page. */
import { FitAddon } from '@xterm/addon-fit';
import { Terminal as Xterm } from '@xterm/xterm';
import { withAdoptedStyles } from './adopted-styles.ts';

/** The grid that the largest type should still give, and the least that every game needs. */
const COMFORTABLE = { columns: 84, rows: 28 };
const NECESSARY = { columns: 40, rows: 20 };
const FONT = { smallest: 8, smallestComfortable: 14, phone: 19, largest: 26 };
/** A monospace cell's usual size, in ems. The real one is measured afterwards. */
const CELL = { width: 0.6, height: 1.17 };

function fit(xterm: Xterm, fitter: FitAddon, { clientWidth, clientHeight }: HTMLElement): void {
  if (clientWidth === 0 || clientHeight === 0) return;
  const fontFor = ({ columns, rows }: typeof NECESSARY): number =>
    Math.floor(Math.min(clientWidth / columns / CELL.width, clientHeight / rows / CELL.height));
  const roomy = fontFor(COMFORTABLE);
  const first =
    roomy >= FONT.smallestComfortable
      ? Math.min(roomy, FONT.largest)
      : Math.min(fontFor(NECESSARY), FONT.phone);
  for (let size = Math.max(first, FONT.smallest); size >= FONT.smallest; size -= 0.5) {
    xterm.options.fontSize = size;
    const grid = fitter.proposeDimensions();
    if (!grid || (grid.cols >= NECESSARY.columns && grid.rows >= NECESSARY.rows)) break;
  }
  fitter.fit();
}

function paintLikePage(xterm: Xterm): void {
  const { color, backgroundColor } = getComputedStyle(document.body);
  xterm.options.theme = {
    foreground: color,
    cursor: color,
    background: backgroundColor,
    cursorAccent: backgroundColor,
  };
}

export function openEmulator(element: HTMLElement): Xterm {
  const xterm = new Xterm({
    fontFamily: getComputedStyle(element).fontFamily,
    cursorStyle: 'bar',
    cursorInactiveStyle: 'none',
    scrollback: 0,
  });
  const fitter = new FitAddon();
  xterm.loadAddon(fitter);
  paintLikePage(xterm);
  withAdoptedStyles(() => xterm.open(element));
  fit(xterm, fitter, element);
  new ResizeObserver(() => fit(xterm, fitter, element)).observe(element);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => paintLikePage(xterm));
  // The browser keeps its own shortcuts, and Shift-Tab, so that the keyboard can reach the toolbar.
  xterm.attachCustomKeyEventHandler(
    ({ key, shiftKey, ctrlKey }) =>
      !(/^F\d+$/.test(key) || (key === 'Tab' && shiftKey) || (ctrlKey && /^[rlv0+=-]$/.test(key))),
  );
  return xterm;
}
