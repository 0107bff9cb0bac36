import { dirname, join } from 'node:path';
import { projectOf, statTranscript, transcriptNamesIn, type TranscriptFile } from '../claude/projects';
import { isUnprompted } from '../session/last-activity';
import { sessionInFile, type Session } from '../session/session';
import { readOrigin } from '../transcript/origin';

const STATS_AT_ONCE = 200;
/** A file that turns up this soon after its last write is new. An older one came with a folder that was added. */
const JUST_WRITTEN_MS = 30_000;

/** A transcript of the workspace. It stays the same object while its file exists. */
export interface Indexed extends TranscriptFile {
  /** What lies before this offset is history, and is never announced. */
  knownBytes: number;
}

export interface Found {
  file: Indexed;
  session: Session;
  entrypoint: string | undefined;
  /** False for a file that is empty, foreign or unreadable, or that holds no prompt yet. */
  hasConversation: boolean;
}

/** The transcripts in some folders. A file is opened only when someone asks whose it is. */
export class TranscriptIndex {
  private readonly files = new Map<string, Indexed>();
  private identities = new WeakMap<Indexed, { size: number; isFinal: boolean; found: Found | undefined }>();
  private sorted: Indexed[] | undefined;
  private roots: string[] = [];
  /** Grows with every change, so that a reader can tell that nothing happened. */
  version = 0;

  get(path: string): Indexed | undefined {
    return this.files.get(path);
  }

  /** Forgets what lies outside these folders. `roots` are where a session of the workspace may have begun. */
  limitTo(folders: string[], roots: string[]): void {
    if (roots.join() !== this.roots.join()) this.identities = new WeakMap();
    this.roots = roots;
    for (const path of this.files.keys()) if (!folders.includes(dirname(path))) this.files.delete(path);
    this.changed();
  }

  /** Notes the files that came and went. With `all`, it looks at the known ones too. */
  async list(folder: string, { all, isHistory }: { all: boolean; isHistory: boolean }): Promise<void> {
    const present = new Set((await transcriptNamesIn(folder)).map((name) => join(folder, name)));
    const gone = [...this.files.keys()].filter((path) => !present.has(path) && dirname(path) === folder);
    const paths = [...gone, ...[...present].filter((path) => all || !this.files.has(path))];
    for (let at = 0; at < paths.length; at += STATS_AT_ONCE)
      await Promise.all(paths.slice(at, at + STATS_AT_ONCE).map((path) => this.touch(path, isHistory)));
  }

  async touch(path: string, isHistory = false): Promise<void> {
    const now = await statTranscript(path);
    const known = this.files.get(path);
    if (now?.size === known?.size && now?.modified === known?.modified) return;
    if (!now) this.files.delete(path);
    else if (known) Object.assign(known, now);
    else {
      const isNew = !isHistory && Date.now() - now.modified < JUST_WRITTEN_MS;
      this.files.set(path, { ...now, knownBytes: isNew ? 0 : now.size });
    }
    this.changed();
  }

  /** The workspace's sessions, from the one last written. Stop early, and the rest are never opened. */
  async *newestFirst(): AsyncGenerator<Found> {
    this.sorted ??= [...this.files.values()].sort((a, b) => b.modified - a.modified);
    for (const file of this.sorted) {
      const found = file.size === 0 ? undefined : await this.identify(file);
      if (found) yield found;
    }
  }

  private async identify(file: Indexed): Promise<Found | undefined> {
    const known = this.identities.get(file);
    if (known && (known.isFinal || known.size === file.size)) return known.found;
    const { size, path } = file;
    const origin = await readOrigin(path);
    const project = projectOf(path, origin, this.roots);
    const session = project === undefined ? undefined : await sessionInFile(path, project);
    const hasConversation = origin !== undefined && !(session && (await isUnprompted(path)));
    const found = session && { file, session, entrypoint: origin?.entrypoint, hasConversation };
    this.identities.set(file, { size, isFinal: hasConversation, found });
    return found;
  }

  private changed(): void {
    this.sorted = undefined;
    this.version++;
  }
}
