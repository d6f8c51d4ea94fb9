/** What a game needs, and the dialogs that can come up on any screen. */
import './lib/later-messages';

export { default as UndoQuestion } from './changes/UndoQuestion.svelte';
export { default as Rules } from './help/Rules.svelte';
export { default as NewGame } from './new-game/NewGame.svelte';
export { default as Play } from './play/Play.svelte';
export { default as PinGuard } from './settings/PinGuard.svelte';
