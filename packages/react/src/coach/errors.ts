/** Why the coach gave no answer. The game goes on, and the next question tries again. */
export interface CoachError {
  readonly code: 'worker-blocked' | 'worker-failed' | 'bad-question'
  /** The cause and any cure, in English, for a developer. */
  readonly message: string
}

/** The error for a worker that the page's policy refused. */
export function blockedBy({
  effectiveDirective,
  blockedURI,
}: SecurityPolicyViolationEvent): CoachError {
  const source = /^(blob|data)/.exec(blockedURI)?.[0].concat(':') ?? "'self'"
  const cure =
    effectiveDirective === 'worker-src'
      ? `Allow it with "worker-src ${source}".`
      : 'Give createCoach a startWorker that makes its address with your Trusted Types policy.'
  return {
    code: 'worker-blocked',
    message: `The page's Content Security Policy blocks the coach's worker. ${cure}`,
  }
}

/** The error for a worker that did not load, or broke. A browser gives no `cause` for the first. */
export function failedBy(
  cause = "Check the connection, and that its file is served from the page's own origin.",
): CoachError {
  return { code: 'worker-failed', message: `The coach's worker could not run. ${cause}` }
}

/** The error for a question that the coach threw on. */
export function refusedFor(cause: string): CoachError {
  return { code: 'bad-question', message: `The coach cannot answer that question. ${cause}` }
}
