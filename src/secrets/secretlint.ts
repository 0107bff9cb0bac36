import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Range } from './values';

/**
 * With the comment filter, a transcript could switch the check off. The other four hide a whole address or line, or
 * half a key, and judge no value: our own finders do their work.
 */
const LEFT_OUT = /-(?:filter-comments|basicauth|database-connection-string|npm|aws)$/;
const config = {
  rules: rules.filter(({ meta }) => !LEFT_OUT.test(meta.id)).map((rule) => ({ id: rule.meta.id, rule })),
};

/** The ranges that hold a secret of a provider that secretlint knows. */
export async function findKnownSecrets(content: string): Promise<Range[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'summary.txt', ext: '.txt', contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  });
  return messages.map((message) => message.range);
}
