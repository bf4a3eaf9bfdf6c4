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
      // Selectors with the same pseudo-element, or none, share one :where().
      const groups = new Map();
      for (const selector of rule.selectors) {
        const [element, pseudoElement] = selector.split('::');
        const suffix = pseudoElement ? `::${pseudoElement}` : '';
        groups.set(suffix, [...(groups.get(suffix) ?? []), element]);
      }
      rule.selectors = [...groups].map(
        ([suffix, elements]) => `:where(${elements.join(',')}):not(x x)${suffix}`,
      );
    });
  },
};
