/**
 * Gives each of the kit's selectors the specificity of two element names. That is more than a
 * reset's `button` or `*`, and less than any class, so a host's single class always wins, whichever
 * stylesheet comes first. `:not(x x)` matches everything: no page has an <x> inside an <x>.
 */
export const lowSpecificity = {
  postcssPlugin: 'tetromino-kit-low-specificity',
  OnceExit(root) {
    if (!/[\\/]src[\\/]styles[\\/]/.test(root.source?.input.file ?? '')) return;
    root.walkRules(/\.tk-/, (rule) => {
      rule.selectors = rule.selectors.map((selector) => {
        const [element, pseudoElement] = selector.split('::');
        return `:where(${element}):not(x x)${pseudoElement ? `::${pseudoElement}` : ''}`;
      });
    });
  },
};
