import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import typescript from 'typescript';

const SOURCE = resolve(__dirname, '../../src');

/** The first argument of every `t(…)` in the source, in order. One that is not a literal is thrown. */
export function messagesInSource(): string[] {
  const messages = new Set<string>();
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!name.endsWith('.ts')) continue;
    const file = typescript.createSourceFile(
      name,
      readFileSync(join(SOURCE, name), 'utf8'),
      typescript.ScriptTarget.Latest,
    );
    const visit = (node: typescript.Node): void => {
      if (typescript.isCallExpression(node) && node.expression.getText(file) === 't') {
        const [message] = node.arguments;
        if (!typescript.isStringLiteralLike(message)) throw new Error(`${name}: ${node.getText(file)} has no literal.`);
        messages.add(message.text);
      }
      node.forEachChild(visit);
    };
    visit(file);
  }
  return [...messages];
}
