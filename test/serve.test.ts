import { get } from 'node:http';
import { connect } from 'node:net';
import { brotliDecompressSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { napkin, startNapkin } from './support/command.ts';

let server = null;
let port = 0;

beforeAll(async () => {
  server = startNapkin('serve --port 0');
  await server.says(/127\.0\.0\.1:\d+\//);
  port = Number(/:(\d+)\//.exec(server.stdout)[1]);
});

afterAll(() => server.child.kill());

function request(path, headers = {}) {
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port, path, headers }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: Buffer.concat(await response.toArray()),
      });
    }).on('error', reject);
  });
}

test('serves the page fresh, and its assets compressed and for keeps', async () => {
  const page = await request('/?game=hangman');
  expect(page.headers).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  expect((await request('/', { 'if-none-match': page.headers.etag })).status).toBe(304);
  const script = `/${/src="(.*?)"/.exec(page.body)[1]}`;
  const [plain, packed, zipped] = [
    await request(script),
    await request(script, { 'accept-encoding': 'gzip, br' }),
    await request(script, { 'accept-encoding': 'gzip' }),
  ];
  expect(packed.headers).toMatchObject({
    'content-type': 'text/javascript',
    vary: 'Accept-Encoding',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(brotliDecompressSync(packed.body).equals(plain.body)).toBe(true);
  expect(zipped.headers['content-encoding']).toBe('gzip');
});

test.each([
  '/../napkin.cjs',
  '/%2e%2e/napkin.cjs',
  '/assets/..%2f..%2fnapkin.cjs',
  '/..\\napkin.cjs',
  '/%00',
  '/%',
  '/constructor',
  '/__proto__',
])('has nothing at %s', async (path) => {
  expect([400, 404]).toContain((await request(path)).status);
});

test.each([
  'nonsense\r\n\r\n',
  'GET / HTTP/1.1\r\nHost: a\r\nRange: bytes=9-1\r\n\r\n',
  'GET constructor HTTP/1.1\r\nHost: a\r\n\r\n',
  'POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\n\r\n',
  `GET / HTTP/1.1\r\nA: ${'a'.repeat(20_000)}\r\n\r\n`,
])('survives malformed request %#', async (text) => {
  await new Promise((resolve) =>
    connect(port, '127.0.0.1').on('error', resolve).on('close', resolve).resume().end(text),
  );
  expect((await request('/')).status).toBe(200);
});

test('says when the port is in use', () => {
  expect(napkin(`serve --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test('takes PORT on all interfaces, and stops cleanly on SIGTERM with a connection open', async () => {
  const hosted = startNapkin('serve', { PORT: '0' });
  await hosted.says(/all interfaces/);
  const idle = connect(Number(/:(\d+)\//.exec(hosted.stdout)[1]), '127.0.0.1').on('error', () => undefined);
  await new Promise((resolve) => idle.on('connect', resolve));
  hosted.child.kill('SIGTERM');
  expect([await hosted.closed, hosted.stderr]).toEqual([0, '']);
});
