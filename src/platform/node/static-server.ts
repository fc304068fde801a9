import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../policy.ts';

/** Files in this folder have their content's hash in their name, so they never change. */
const HASHED = '/assets/';

const SAFETY_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
};

/** Serves the files that are in `folder` now, and nothing else: a request is only ever looked up in that list. */
export function staticServer(folder: string): Server {
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith(HASHED) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  return createServer((request, response) => {
    const answer = (status: number, text: string, headers = {}): void => {
      if (response.headersSent) response.destroy();
      else
        response
          .writeHead(status, {
            'Content-Type': 'text/plain; charset=utf-8',
            'Cache-Control': 'no-store',
            ...headers,
          })
          .end(`${text}\n`);
    };
    for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answer(405, 'Only GET and HEAD work here.', { Allow: 'GET, HEAD' });
    // The files are small, and a whole file is a valid answer to any range, however malformed.
    delete request.headers.range;
    try {
      files(request, response, () => answer(404, 'Not found.'));
    } catch {
      answer(400, 'Bad request.');
    }
  });
}
