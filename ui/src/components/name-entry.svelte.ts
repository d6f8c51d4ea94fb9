import { call } from '../api/client';
import type { Picked, Suggestion, TypedName } from '../api/types';
import { t } from '../lib/i18n.svelte';
import { attempt, tell } from '../lib/shell.svelte';

export interface NameSetting extends Omit<TypedName, 'text'> {
  /** The next name waits for what this returns. */
  onpick: (picked: Picked) => unknown;
  /** Enter on the empty field. */
  onempty?: () => unknown;
  /** This many names were pasted, and are about to be picked. */
  onlist?: (count: number) => unknown;
}

/** What is typed into a name field. Names may be typed faster than they are looked up, so they queue. */
export class NameEntry {
  text = $state('');
  /** The place of the highlighted choice. */
  highlighted = $state<number | null>(null);

  private found = $state.raw<Suggestion[]>([]);
  private isDoubtful = $state(false);
  private queue: Promise<unknown> = Promise.resolve();
  private setting: () => NameSetting;

  constructor(setting: () => NameSetting) {
    this.setting = setting;
  }

  get name(): string {
    return this.text.trim();
  }

  /** Known learners, and then perhaps null for a new one. */
  get choices(): (Suggestion | null)[] {
    if (!this.name) return [];
    const known = this.found.filter((suggestion) => !suggestion.isTaken);
    const offersNew = !this.setting().knownOnly && (this.isDoubtful || this.found.length > 0);
    return offersNew ? [...known, null] : known;
  }

  async lookUp(): Promise<void> {
    const { name } = this;
    this.highlighted = null;
    this.isDoubtful = false;
    const found = name ? await call('suggest', { typed: this.typed(name) }).catch(() => []) : [];
    if (name === this.name) this.found = found;
  }

  /** Round and round, from either end. */
  moveHighlight(step: 1 | -1): void {
    const count = this.choices.length;
    const from = this.highlighted ?? (step > 0 ? -1 : count);
    this.highlighted = (from + step + count) % count;
  }

  choose(place: number): void {
    const learner = this.choices[place]?.learner;
    const { name } = this;
    const picked = learner ? { who: { known: learner.id }, name: learner.name } : { who: { new: name }, name };
    this.clear();
    this.enqueue(() => this.setting().onpick(picked));
  }

  enter(): void {
    const { name } = this;
    this.clear();
    if (name) this.enqueue(() => this.resolve(name));
    else this.enqueue(() => this.endIfEmpty());
  }

  /** Returns whether the text was a list of names, which are then entered one by one. */
  pasteList(pasted: string): boolean {
    const lines = pasted.split(/[\r\n]/);
    const names = lines.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean);
    if (this.setting().knownOnly || names.length < 2) return false;
    this.clear();
    this.enqueue(() => this.setting().onlist?.(names.length));
    for (const name of names) this.enqueue(() => this.resolve(name));
    return true;
  }

  /** Takes what is typed but not yet entered, and resolves once every name is in. */
  settle(): Promise<unknown> {
    if (this.name) this.enter();
    return this.queue;
  }

  clear(): void {
    this.text = '';
    this.found = [];
    this.highlighted = null;
    this.isDoubtful = false;
  }

  private enqueue(step: () => unknown): void {
    this.queue = this.queue.then(() => attempt(async () => step()));
  }

  private typed(text: string): TypedName {
    const setting = this.setting();
    return { text, class: setting.class, taken: setting.taken, knownOnly: setting.knownOnly };
  }

  /** A doubtful name may have come back into the field since Enter was pressed. */
  private async endIfEmpty(): Promise<void> {
    if (!this.text) await this.setting().onempty?.();
  }

  private async resolve(name: string): Promise<void> {
    const meaning = await call('meaning_of', { typed: this.typed(name) });
    if (meaning.type === 'clear') {
      await this.setting().onpick(meaning.picked);
      return;
    }
    tell(t(`name-${meaning.doubt}`, { name }), true);
    if (this.text) return;
    this.text = name;
    this.found = meaning.suggestions;
    this.isDoubtful = true;
  }
}
