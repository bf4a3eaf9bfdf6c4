import { list } from 'postcss';

/**
 * `.a :is(.b, .c)` as `.a .b` and `.a .c`. A browser files a rule under the class that its selector ends in, and tries
 * one that ends in a list on every element.
 */
function withoutLastList(selector) {
  const compounds = list.space(selector);
  const [, inside] = /^:is\((.*)\)$/s.exec(compounds.pop()) ?? [];
  if (!inside) return [selector];
  // In the list, a selector with a combinator need not lie within what stands before the list.
  const last = (each) => (list.space(each).length > 1 ? `:is(${each})` : each);
  return list.comma(inside).map((each) => [...compounds, last(each)].join(' '));
}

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
      rule.selectors = rule.selectors.flatMap((selector) => {
        const [element, pseudoElement] = selector.split('::');
        const suffix = pseudoElement ? `::${pseudoElement}` : '';
        return withoutLastList(element).map((each) => `:where(${each}):not(x x)${suffix}`);
      });
    });
  },
};
