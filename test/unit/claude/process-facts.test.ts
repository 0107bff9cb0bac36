import assert from 'node:assert/strict';
import { fromPsRow, fromWindowsListing } from '../../../src/claude/process-facts';

describe("a row of macOS's ps", () => {
  it('tells a process in the foreground from a background job and a suspended one', () => {
    const states = ['S+', 'R+', 'S', 'T', 'T+', 'Z+'];
    const inFront = states.filter((state) => fromPsRow(`  501 ${state}   ttys003  00:07\n`, 0).isInForeground);
    assert.deepEqual(inFront, ['S+', 'R+']);
  });

  it('gives the start from an age in minutes, hours or days', () => {
    const ages = ['01:07', '02:00:07', '3-00:00:07'].map((age) => -fromPsRow(`1 Ss ?? ${age}`, 0).startedAt / 1000);
    assert.deepEqual(ages, [67, 7207, 259207]);
  });
});

describe("Windows' list of processes", () => {
  const EDITOR = ['10 4 Code.exe', '11 10 conhost.exe', '20 10 cmd.exe'];
  /** Each starts a second after the one above it. */
  const listed = (...rows: string[]) =>
    fromWindowsListing(
      [...EDITOR, ...rows]
        .map((row, at) => row.replace(/^\d+ \d+/, `$& 2026-01-01T00:00:0${at}.1234567Z`))
        .join('\r\n'),
    );
  const readsTheShellsTerminal = (...rows: string[]) =>
    listed(...rows).get(40).terminal === listed(...rows).get(20).terminal;

  it("puts Claude Code in its shell's terminal, also behind a batch file and while it runs a command", () => {
    assert.ok(readsTheShellsTerminal('40 20 claude.exe'));
    assert.ok(readsTheShellsTerminal('30 20 cmd.exe', '40 30 claude.exe', '50 40 bash.exe', '51 50 conhost.exe'));
  });

  it("puts it elsewhere in a window of its own, and in another program's terminal", () => {
    assert.ok(!readsTheShellsTerminal('40 20 claude.exe', '41 40 conhost.exe'));
    assert.ok(!readsTheShellsTerminal('30 20 nvim.exe', '31 30 OpenConsole.exe', '40 30 claude.exe'));
  });

  it('does not take a later process for the parent whose number it was given', () => {
    const facts = listed('40 30 claude.exe', '30 20 My Program.exe');
    assert.deepEqual([facts.get(40).parent, facts.get(30).parent], [0, 20]);
    assert.equal(facts.get(40).startedAt, Date.UTC(2026, 0, 1, 0, 0, 3, 123));
  });
});
