/** Knows the files that people pick by mistake, so that the refusal can say how to turn one into a list. */

const AS_CSV = 'Open it, choose Save As (or Export) and pick "CSV UTF-8".';
const AS_TEXT = 'Open it, choose Save As (or Export) and pick "Plain Text" (.txt).';
const BY_COPYING = 'Copy its words into a text file, one a line, or save them from a spreadsheet as CSV.';

// The first match wins. An archive's member names are stored uncompressed, near its start and at its end.
const FORMATS: readonly (readonly [signature: RegExp, name: string, mend: string])[] = [
  [/^PK\p{Cc}{2}.*xl\/(workbook|worksheets)/su, 'an Excel workbook (.xlsx)', AS_CSV],
  [/^PK\p{Cc}{2}.*word\/(document|_rels)/su, 'a Word document (.docx)', AS_TEXT],
  [/^PK\p{Cc}{2}.*opendocument\.spreadsheet/su, 'an OpenDocument spreadsheet (.ods)', AS_CSV],
  [/^PK\p{Cc}{2}.*opendocument\.text/su, 'an OpenDocument text (.odt)', AS_TEXT],
  [
    /^PK(?!\s)\p{Cc}{2}/u,
    'a zip archive or an office document (such as .xlsx or .docx)',
    'Open it and save the words as CSV or plain text.',
  ],
  [
    /^\xd0\xcf\p{Cc}\xe0/u,
    'an Excel or Word file (.xls or .doc)',
    'Open it and save it as CSV or plain text.',
  ],
  [/^\s*%PDF-/, 'a PDF', BY_COPYING],
  [/^\{\\rtf/, 'a rich text document (.rtf)', AS_TEXT],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)/i, 'a web page or XML', BY_COPYING],
  [/^(\xef\xbb\xbf)?\s*(\[\s*["{[]|\{\s*")/, 'JSON', BY_COPYING],
];
const BYTES_AT_EACH_END = 4096;

export function otherFormatOf(bytes: Uint8Array): string | undefined {
  const ends = String.fromCharCode(
    ...bytes.subarray(0, BYTES_AT_EACH_END),
    ...bytes.subarray(-BYTES_AT_EACH_END),
  );
  const [, name, mend] = FORMATS.find(([signature]) => signature.test(ends)) ?? [];
  return name && `This is ${name}, not a text or CSV file. ${mend}`;
}
