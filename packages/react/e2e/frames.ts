/** Waits until a pick has marked what its ball cannot reach, which follows it by a frame. */
export const reachShown = (page) =>
  page.locator('body').evaluate(async (body) => {
    // An observer reports after each paint, even where a test has stopped the page's clock.
    for (let frame = 0; frame < 3; frame++)
      await new Promise((painted) => {
        const observer = new IntersectionObserver(() => painted(observer.disconnect()))
        observer.observe(body)
      })
  })
