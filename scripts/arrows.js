import { parseAst } from 'vite';

const isPlainFunction = (node) => node.type === 'FunctionDeclaration' && !node.generator && !node.async;

/** What the minifier makes of a declaration that it folds into the one place where it is used. */
const isBareExpression = (node) =>
  node.type === 'FunctionExpression' && !node.id && !node.generator && !node.async;

function childrenOf(node) {
  const children = Object.values(node).flat();
  return children.filter((child) => typeof child?.type === 'string').sort((a, b) => a.start - b.start);
}

/**
 * An ES module with its function declarations as arrow functions, which minify smaller. An app's minifier
 * cannot do this, as it does not know that the kit never uses their `this`, `arguments` or `new`.
 */
export function withArrows(code) {
  /** An arrow is not hoisted, so each function comes before the first statement that names it. */
  function printStatements(statements) {
    const waiting = new Set(statements);
    function printOnce(statement) {
      if (!waiting.delete(statement)) return '';
      const words = code.slice(statement.start, statement.end).match(/[\w$]+/g) ?? [];
      const needed = statements.filter((other) => isPlainFunction(other) && words.includes(other.id.name));
      const { id, body } = statement;
      const own = isPlainFunction(statement)
        ? `const ${id.name} = ${code.slice(id.end, body.start)} => ${print(body)};`
        : print(statement);
      return `${needed.map(printOnce).join('')}${own}\n`;
    }
    return statements.map(printOnce).join('');
  }

  function print(node) {
    if (node.type === 'BlockStatement' && node.body.some(isPlainFunction))
      return `{\n${printStatements(node.body)}}`;
    if (isBareExpression(node)) {
      const parameters = code.slice(code.indexOf('(', node.start), node.body.start);
      return `(${parameters} => ${print(node.body)})`;
    }
    return printInside(node);
  }

  function printInside(node) {
    let text = '';
    let end = node.start;
    for (const child of childrenOf(node)) {
      // A shorthand property has the same node as its key and as its value.
      if (child.start < end) continue;
      const isMethod = node.method || ['get', 'set', 'method', 'constructor'].includes(node.kind);
      text +=
        code.slice(end, child.start) + (isMethod && child === node.value ? printInside(child) : print(child));
      end = child.end;
    }
    return text + code.slice(end, node.end);
  }

  return printStatements(parseAst(code).body);
}
