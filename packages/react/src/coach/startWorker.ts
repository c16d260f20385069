import { blockedBy, failedBy, type CoachError } from './errors.js'

/** A way to start the coach's worker. */
export type StartWorker = () => Worker | Promise<Worker>

// In milliseconds. A browser tells of a policy's refusal apart from the failure, and may do so after it.
const WAIT_FOR_POLICY = 50

/** Starts a worker, and finds out why if it fails. Once `signal` aborts, it is stopped and nothing is reported. */
export async function runWorker(
  start: StartWorker,
  signal: AbortSignal,
  onFailure: (error: CoachError) => void,
): Promise<Worker | undefined> {
  let violation: SecurityPolicyViolationEvent | undefined
  function noteViolation(event: SecurityPolicyViolationEvent): void {
    const isAboutWorker = event.effectiveDirective === 'worker-src' || /^Worker/.test(event.sample)
    if (isAboutWorker && event.disposition === 'enforce') violation = event
  }
  function fail(cause?: string): undefined {
    setTimeout(() => {
      if (!signal.aborted) onFailure(violation ? blockedBy(violation) : failedBy(cause))
    }, WAIT_FOR_POLICY)
  }

  try {
    globalThis.document?.addEventListener('securitypolicyviolation', noteViolation, { signal })
    const worker = await start()
    if (signal.aborted) return void worker.terminate()
    signal.addEventListener('abort', () => worker.terminate())
    worker.onerror = (event) => {
      event.preventDefault()
      fail(event.message)
    }
    return worker
  } catch (error) {
    return fail(String(error))
  }
}
