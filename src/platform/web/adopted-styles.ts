function styleStandIn(element: HTMLElement): HTMLElement {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperty(element, 'textContent', { set: (rules: string) => sheet.replaceSync(rules) });
}

/**
 * As it opens, xterm.js makes <style> elements, which a strict content security policy forbids. While `open`
 * runs it gets stand-ins that feed constructed style sheets instead, which the policy allows.
 */
export function withAdoptedStyles(open: () => void): void {
  const create = document.createElement.bind(document);
  const value = (tag: string): HTMLElement =>
    tag === 'style' ? styleStandIn(create('template')) : create(tag);
  Object.defineProperty(document, 'createElement', { value, configurable: true });
  try {
    open();
  } finally {
    Reflect.deleteProperty(document, 'createElement');
  }
}
