/** Lets any gamepad play a `<lines-board>` or a `<lines-game>`, and returns what undoes that. */
export declare function connectGamepad(element: HTMLElement): () => void
