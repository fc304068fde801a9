/** Stands alone, so that a caller can check a file's size before it loads the file or the reader. */
export const LARGEST_LIST_BYTES = 20 * 1024 * 1024;
