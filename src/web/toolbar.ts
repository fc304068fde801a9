/** The page's own controls: plain mode, the link, and a word list. */
import { elements } from './elements.ts';

export interface ToolbarActions {
  switchPlain(): void;
  /** The address to copy, and what to say once it is copied. */
  link(): { readonly address: string; readonly copied: string };
  useList(file: File): void;
  /** Gives the keys back to the game. */
  done(): void;
}

const NOTICE_MILLISECONDS = 4000;
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, milliseconds = NOTICE_MILLISECONDS): void {
  clearTimeout(noticeTimer);
  elements.status.textContent = text;
  noticeTimer = setTimeout(() => elements.status.replaceChildren(), milliseconds);
}

async function copyLink(actions: ToolbarActions): Promise<void> {
  const { address, copied } = actions.link();
  try {
    await navigator.clipboard.writeText(address);
    notify(copied);
  } catch {
    // There is no clipboard on a plain http address, such as a classroom's own server.
    notify(`Copy this link: ${address}`, 5 * NOTICE_MILLISECONDS);
    getSelection()?.selectAllChildren(elements.status);
    return;
  }
  actions.done();
}

export function wireToolbar(actions: ToolbarActions): void {
  const take = (file: File | undefined): void => file && actions.useList(file);
  elements.plain.addEventListener('click', actions.switchPlain);
  elements.link.addEventListener('click', () => copyLink(actions));
  elements.list.addEventListener('click', () => elements.file.click());
  elements.file.addEventListener('cancel', actions.done);
  elements.file.addEventListener('change', () => {
    take(elements.file.files?.[0]);
    // So that the same file can be picked again after it has been edited.
    elements.file.value = '';
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
}
