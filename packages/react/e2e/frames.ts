/** Waits until a pick has marked what its ball cannot reach, which follows it by a frame. */
export const reachShown = (scope) =>
  scope
    .locator('[role=grid]')
    .first()
    .evaluate(async (grid) => {
      // An observer reports after each paint, even where a test has stopped the page's clock.
      for (let frame = 0; frame < 3; frame++)
        await new Promise((painted) => {
          const observer = new IntersectionObserver(() => painted(observer.disconnect()))
          observer.observe(grid)
        })
    })
