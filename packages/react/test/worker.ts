import { answersTo } from '../../coach/src/worker/answers.js'

/** Stand-ins for the coach's worker. They run the real coach, but only when a test calls `answer`. */
export function fakeWorkers() {
  const workers = []
  function startWorker() {
    const worker = {
      questions: [],
      isAlive: true,
      postMessage: (question) => worker.questions.push(structuredClone(question)),
      terminate: () => (worker.isAlive = false),
      /** Answers a question, by default the oldest, with at most so many messages. */
      answer(index = 0, most = Infinity) {
        const [question] = worker.questions.splice(index, 1)
        const reply = (data) => worker.onmessage({ data: { id: question.id, ...data } })
        let time = 0
        try {
          for (const answer of answersTo(question, () => (time += 1000))) {
            if (most-- === 0) return
            reply({ answer })
          }
        } catch (error) {
          reply({ error: String(error) })
        }
      },
    }
    workers.push(worker)
    return worker
  }
  return { workers, startWorker }
}

/** Lets every question reach its worker. */
export const delivered = () => new Promise((resolve) => setTimeout(resolve))
