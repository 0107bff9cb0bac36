import { realpath } from 'node:fs/promises';
import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { SECTIONS } from '../document/headings';
import { isLasting } from '../document/summary';
import { Problem } from '../l10n/problem';
import { t } from '../l10n/t';
import { addRule, asRule, couldBeCommitted, fileWithRule, planRule, ruleFilesOf } from '../session/keep';
import { summarise } from '../session/summarise';
import { escapeIcons } from '../text/escape';
import { baseName, isWithin, relativePath } from '../text/paths';
import { ruleOf } from '../views/search-results';
import { sourceOf } from '../views/sources';
import { tipViews } from '../views/tips';
import { fieldOf, registerCommands, requireTrust } from './commands';
import { Preview } from './guard/preview';
import { NotYet, type Button } from './messages';
import type { Parts } from './parts';
import { pathOf } from './workspace';

/** What the command may be given: a summary's line, a finished rule, or a draft for the user to reword. */
const given = z.catch(
  z.partial(
    z.object({ line: z.object({ section: z.enum(SECTIONS), text: z.string() }), rule: z.string(), draft: z.string() }),
  ),
  {},
);

/** "Keep for this project" adds a line to `CLAUDE.md` or `CLAUDE.local.md`, after a diff. */
export function registerKeep(parts: Parts): vscode.Disposable {
  const { sessions, messages, documents } = parts;
  const preview = new Preview(documents, 'keep');

  async function keep(argument: unknown): Promise<void> {
    requireTrust();
    const named = fieldOf(argument, 'project');
    const project = typeof named === 'string' ? named : (await sessions.target(argument)).folder;
    if (project === undefined) throw new NotYet(t('Open the folder of a project first.'));
    const rule = await asRule((await textToKeep(parts, argument)) ?? '');
    if (rule === '' || (await tellIfKept(project, rule))) return;
    const path = await pickFile(project);
    if (path === undefined || !(await confirm(project, path, rule)) || (await tellIfKept(project, rule))) return;
    refuseIfUnsaved(path);
    await addRule(path, rule);
    messages.inform(t('Added to {0}. New sessions will read it.', shownPath(project, path)), openButton(path));
  }

  async function tellIfKept(project: string, rule: string): Promise<boolean> {
    const path = await fileWithRule(project, rule);
    if (path !== undefined)
      messages.inform(t('{0} has this line already.', shownPath(project, path)), openButton(path));
    return path !== undefined;
  }

  async function confirm(project: string, path: string, rule: string): Promise<boolean> {
    refuseIfUnsaved(path);
    const changes = [{ path, ...(await planRule(path, rule)) }];
    return preview.confirm(
      { changes, notes: await warningsOn(project, path) },
      {
        text: t('Add this line to {0}?', shownPath(project, path)),
        yes: t('Add the line'),
        onLateAnswer: () => messages.inform(t('That message is out of date.')),
      },
    );
  }

  return registerCommands(messages, { keepForProject: keep, addKeptLine: () => preview.accept() });
}

async function textToKeep(parts: Parts, argument: unknown): Promise<string | undefined> {
  const { line, rule, draft } = z.parse(given, argument);
  if (line) return ruleOf(line);
  if (draft === undefined) return rule ?? pickLine(parts, argument);
  return vscode.window.showInputBox({
    title: t('Keep for this project'),
    prompt: t('Every later session will read this line, so make it clear without the conversation.'),
    value: draft,
    ignoreFocusOut: true,
  });
}

/** From the palette: the session's rules first, then its other lasting lines and its tips. */
async function pickLine({ sessions, configuration }: Parts, argument: unknown): Promise<string | undefined> {
  const choices = await sessions.use(argument, async (status) => {
    const { summary } = await summarise(status.session, configuration.setup());
    const lines = summary.filter((line) => isLasting(line) && line.retired === undefined);
    return [
      ...lines
        .sort((a, b) => Number(b.isRule ?? false) - Number(a.isRule ?? false))
        .map((line) => ({ rule: ruleOf(line), detail: sourceOf(line).name })),
      ...tipViews(status).map(({ rule }) => ({ rule, detail: t('Tip') })),
    ];
  });
  if (choices.length === 0) throw new NotYet(t('This session has no rule, decision, dead end or tip to keep yet.'));
  const items = choices.map((choice) => ({ ...choice, label: escapeIcons(choice.rule) }));
  return (await vscode.window.showQuickPick(items, { title: t('Keep for this project') }))?.rule;
}

async function pickFile(project: string): Promise<string | undefined> {
  const { shared, own } = ruleFilesOf(project);
  const items = [
    { label: relativePath(project, shared), description: t('for everyone who works on the project'), path: shared },
    { label: relativePath(project, own), description: t('only for you'), path: own },
  ];
  const title = escapeIcons(t('Keep for {0}', baseName(project)));
  return (await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true }))?.path;
}

async function warningsOn(project: string, path: string): Promise<string[]> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined && !isWithin(await realpath(project), real))
    return [t('It is a link to {0}, outside the project.', real)];
  const isExposed = path === ruleFilesOf(project).own && (await couldBeCommitted(project, path));
  return isExposed ? [t('Git does not ignore this file. To keep it to yourself, add it to .gitignore.')] : [];
}

/** The editor would later save its own text over the line. */
function refuseIfUnsaved(path: string): void {
  if (vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && pathOf(uri) === path))
    throw new Problem(t('{0} has unsaved changes. Save it first.', baseName(path)));
}

function shownPath(project: string, path: string): string {
  return `${baseName(project)}/${relativePath(project, path)}`;
}

function openButton(path: string): Button {
  return [t('Open'), () => vscode.window.showTextDocument(vscode.Uri.file(path))];
}
