/**
 * xterm.js writes its rules into <style> elements, which a strict content security policy forbids. This
 * document hands it stand-ins that feed constructed style sheets instead, which the policy allows.
 */
function styleStandIn(): HTMLElement {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperty(document.createElement('template'), 'textContent', {
    set: (rules: string) => sheet.replaceSync(rules),
  });
}

export function documentWithAdoptedStyles(): Document {
  return new Proxy(document, {
    get(target, property) {
      if (property === 'createElement')
        return (tag: string) => (tag === 'style' ? styleStandIn() : target.createElement(tag));
      const value: unknown = Reflect.get(target, property);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
}
