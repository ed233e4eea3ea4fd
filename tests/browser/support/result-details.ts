/** Runs `callback` with the results' Details open. A drill has no such screen, so nothing is run. */
export async function runInDetails(tv, callback) {
  const detailsButton = tv.page.locator('[data-focus="details"]');
  if ((await detailsButton.count()) === 0) return;
  await detailsButton.dispatchEvent('click');
  await tv.page.locator('.result-cards').waitFor();
  await callback();
  await tv.evaluateShell((shell) => shell.closeScreen());
  await tv.page.locator('.finishers').waitFor();
}
