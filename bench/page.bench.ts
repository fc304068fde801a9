/** The page's weight, its response while the expert thinks, and `napkin serve` under load on this machine. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, servePage } from '../scripts/drivers/chromium.ts';
import { range, sum } from '../src/core/list.ts';
import { type Benchmark, type Figure, progress } from './report.ts';

const CONNECTIONS = 200;
const LOAD_MILLISECONDS = 10_000;
const WATCH_MILLISECONDS = 8000;

const BARE_SERVER =
  "const s = require('http').createServer((_, r) => r.end('ok')).listen(0, '127.0.0.1', () => console.log(s.address().port))";

function download(address: string, encoding: string, agent?: Agent): Promise<number> {
  return new Promise((resolve, reject) => {
    get(address, { agent, headers: { 'accept-encoding': encoding } }, (response) => {
      let bytes = 0;
      response.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
      });
      response
        .on('error', reject)
        .on('end', () =>
          response.statusCode === 200 ? resolve(bytes) : reject(new Error(`Status ${response.statusCode}`)),
        );
    }).on('error', reject);
  });
}

async function filesBeforeMenu(browser: Browser, address: string): Promise<string[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  await page.goto(address);
  await page.getByText('What will it be?').waitFor();
  await page.close();
  return files;
}

/** The longest that a timer had to wait, which is how long a key would have waited. */
function longestStall(page: Page): Promise<number> {
  return page.evaluate(async (duration) => {
    let longest = 0;
    for (const end = performance.now() + duration; performance.now() < end; ) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  }, WATCH_MILLISECONDS);
}

async function responsiveness(browser: Browser, address: string): Promise<Figure> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(address);
  await page.getByText('What will it be?').waitFor();
  const idle = await longestStall(page);
  await page.goto(`${address}?game=ttt&mode=demo&size=19&win=5&level=expert&seed=bench`);
  await page.getByText('Thinking').waitFor();
  const busy = await longestStall(page);
  const measured = `${busy.toFixed(0)} ms (${(busy / idle).toFixed(1)}× the idle menu)`;
  return { name: 'Longest stall while the expert thinks', measured, target: '100 ms', met: busy <= 100 };
}

async function load(label: string, addresses: readonly string[]): Promise<{ rate: number; errors: number }> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const end = performance.now() + LOAD_MILLISECONDS;
  let [answers, errors] = [0, 0];
  progress(label, 0, 1);
  await Promise.all(
    range(CONNECTIONS).map(async (first) => {
      for (let turn = first; performance.now() < end; turn++) {
        await download(addresses[turn % addresses.length] ?? '', 'br', agent).then(
          () => answers++,
          () => errors++,
        );
      }
    }),
  );
  agent.destroy();
  progress(label, 1, 1);
  return { rate: answers / (LOAD_MILLISECONDS / 1000), errors };
}

export const benchmark: Benchmark = async () => {
  const [server, browser] = [await servePage(), await launchChromium()];
  const bare = spawn(process.execPath, ['-e', BARE_SERVER]);
  try {
    const barePort = Number((await once(bare.stdout, 'data'))[0]);
    const files = await filesBeforeMenu(browser, server.address);
    const figures: Figure[] = [];
    for (const encoding of ['br', 'gzip']) {
      const weight = sum(await Promise.all(files.map((file) => download(file, encoding)))) / 1000;
      figures.push({
        name: `Before the menu, ${files.length} files, ${encoding}`,
        measured: `${weight.toFixed(0)} kB`,
        target: '160 kB',
        met: weight <= 160,
      });
    }
    figures.push(await responsiveness(browser, server.address));
    await browser.close();
    const baseline = await load('A server that says "ok"', [`http://127.0.0.1:${barePort}/`]);
    const { rate, errors } = await load('napkin serve', files);
    const measured = `${errors} errors, ${rate.toFixed(0)} files a second (${(rate / baseline.rate).toFixed(2)}× a server that says "ok")`;
    return [
      ...figures,
      {
        name: `${CONNECTIONS} connections for ten seconds`,
        measured,
        target: 'no errors',
        met: errors === 0,
      },
    ];
  } finally {
    bare.kill();
    await browser.close();
    await server.stop();
  }
};
