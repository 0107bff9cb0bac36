const PAGE = 10;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: -Infinity,
  End: Infinity,
};

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** Makes a group of buttons one stop for Tab, with arrow keys inside it, as VS Code's own lists are. */
export class RovingFocus {
  private stop: EventTarget | null = null;

  constructor(private readonly group: HTMLElement) {
    group.addEventListener('focusin', ({ target }) => {
      this.stop = target;
      this.update();
    });
    group.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const buttons = this.buttons();
      const index = buttons.findIndex((button) => button === event.target);
      buttons[clamp(index + step, 0, buttons.length - 1)]?.focus();
    });
  }

  /** To be called when the buttons have changed. */
  update(): void {
    const buttons = this.buttons();
    const stop = buttons.find((button) => button === this.stop) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  private buttons(): HTMLElement[] {
    return [...this.group.querySelectorAll('button')];
  }
}
