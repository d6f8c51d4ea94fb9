import { readFileSync } from 'node:fs';
import { dropFile, test } from '../support/fixtures.js';
import { everything, photographer } from './photographer.js';

const LIST = `Τμήμα: ;;Α1;
Αριθμός μητρώου;Επώνυμο;Όνομα;Πατρώνυμο;Τηλέφωνο
501;Ρω;Άννα;Πέτρος;1
502;Λα;Νίκος;Γεώργιος;2
503;Λα;Νίκος;Ηλίας;3`;

for (const language of ['el', 'en']) {
  test(`imports in ${language}`, async ({ page, centre }) => {
    test.skip(!everything, 'The guide has no picture of these.');
    const { shoot, fromHome } = photographer(page, centre, language);
    const dialog = page.locator('dialog');
    await centre.serve({ language });
    await fromHome(3);
    await page.getByRole('heading', { name: { el: 'Τάξεις', en: 'Classes' }[language] }).waitFor();
    await dropFile(page, 'myschool.csv', LIST);
    await dialog.locator('table').waitFor();
    await shoot('import-list');
    await dialog.locator('.primary').click();
    await dialog.waitFor({ state: 'hidden' });
    await shoot('namesakes');

    const { question, options } = centre.cards[0][language];
    const own = { el: 'Πού μπαίνει το κουδούνι;', en: 'Where does the bell go?' }[language];
    const form = [
      `Timestamp,Name,"${question}","${own}","${own} [Score]",Comments`,
      `2/3/2026 20:00,Άννα Ρω,"${options[0]}",A,1 / 1,OK`,
      `2/3/2026 20:05,Speedy,"${options[1]}",B,0 / 1,`,
      `2/3/2026 20:09,Νίκος Λα,"${options[1]}",B,0 / 1,`,
    ];
    await fromHome(0);
    await page.getByRole('heading', { name: { el: 'Πρόοδος', en: 'Progress' }[language] }).waitFor();
    await dropFile(page, 'form.csv', form.join('\n'));
    await dialog.locator('table').first().waitFor();
    await shoot('import-results');
    await dialog
      .locator('tr')
      .last()
      .evaluate((row) => row.scrollIntoView());
    await shoot('import-results-matches');
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });

    const backup = centre.file('copy.db', '');
    centre.run('backup', backup);
    await dropFile(page, 'copy.db', readFileSync(backup));
    await dialog.waitFor();
    await shoot('dropped-backup');

    await fromHome(4);
    await page.locator('li .link').first().click();
    await page.locator('textarea').first().waitFor();
    await page.mouse.wheel(0, 2000);
    await shoot('editor-order');
  });
}
