import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

// With the comment filter, a transcript could switch the check off.
const config = {
  rules: rules.filter((rule) => !rule.meta.id.endsWith('filter-comments')).map((rule) => ({ id: rule.meta.id, rule })),
};

/** The ranges that hold a secret of a provider that secretlint knows, in order. */
export async function findKnownSecrets(content: string): Promise<(readonly [number, number])[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'summary.txt', ext: '.txt', contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  });
  return messages.map((message) => message.range).sort((a, b) => a[0] - b[0]);
}
