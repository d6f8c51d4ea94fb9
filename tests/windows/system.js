// What the installer's test asks of Windows.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/centre.js';

const FOLDER = join(process.env.ProgramFiles, 'cyclovet');
export const PROGRAM = join(FOLDER, 'cyclovet.exe');
export const CLI = join(FOLDER, 'cyclovet-cli.exe');
const UNINSTALLER = join(FOLDER, 'uninstall.exe');
export const OWN_COPY = join(process.env.LOCALAPPDATA, 'Programs', 'cyclovet', 'cyclovet.exe');
export const DATA = join(process.env.LOCALAPPDATA, 'cyclists-return');

const BUNDLES = join(ROOT, 'target', 'release', 'bundle', 'nsis');
const UNINSTALL_KEY = String.raw`HKLM:\Software\Microsoft\Windows\CurrentVersion\Uninstall\cyclovet`;
const ARGUMENTS_KEY = String.raw`HKLM\Software\Policies\Microsoft\Edge\WebView2\AdditionalBrowserArguments`;

/** The script's results, as a list. They travel as ASCII, whatever the console's code page. */
function powerShell(script) {
  const command = `$ErrorActionPreference = 'Stop'
    ConvertTo-Json -EscapeHandling EscapeNonAscii -InputObject @(& { ${script} })`;
  return JSON.parse(execFileSync('pwsh', ['-NoProfile', '-Command', command], { encoding: 'utf8', windowsHide: true }));
}

export function install(forWhom) {
  const installer = readdirSync(BUNDLES).find((name) => name.endsWith('-setup.exe'));
  execFileSync(join(BUNDLES, installer), ['/S', forWhom]);
}

/** As with the box ticked. It returns at once, while a copy of the uninstaller does the work. */
export function startUninstalling() {
  execFileSync(UNINSTALLER, ['/S', '/DELETEAPPDATA']);
}

/** As the list of installed apps shows it, and as the firewall's prompt does. */
export function publishers() {
  return powerShell(`
    (Get-ItemProperty '${UNINSTALL_KEY}').Publisher
    (Get-Item '${PROGRAM}').VersionInfo.CompanyName`);
}

/** As a refused prompt does. */
export function blockInFirewall() {
  powerShell(`$null = New-NetFirewallRule -DisplayName refused -Program '${PROGRAM}' -Protocol TCP -Action Block`);
}

export function firewallRules() {
  return powerShell(`
    Get-NetFirewallApplicationFilter | Where-Object Program -eq '${PROGRAM}' | Get-NetFirewallRule | ForEach-Object {
      @{
        enabled = [string]$_.Enabled
        direction = [string]$_.Direction
        action = [string]$_.Action
        profile = [string]$_.Profile
        protocol = [string]($_ | Get-NetFirewallPortFilter).Protocol
        from = [string]($_ | Get-NetFirewallAddressFilter).RemoteAddress
      }
    }`);
}

/**
 * By the machine's policy, since an elevated program, as on GitHub's runners, ignores
 * WEBVIEW2_ADDITIONAL_BROWSER_ARGUMENTS from WebView2 150 on. Returns a function that takes it back.
 */
export function allowDebugging(port) {
  const value = [ARGUMENTS_KEY, '/v', 'cyclovet.exe', '/f'];
  execFileSync('reg', ['add', ...value, '/d', `--remote-debugging-port=${port}`]);
  return () => execFileSync('reg', ['delete', ...value]);
}

/** As from the keyboard, in SendKeys' notation. Playwright's own keys never reach the browser's shortcuts. */
export function sendKeys(pid, keys) {
  powerShell(`
    $shell = New-Object -ComObject WScript.Shell
    $null = $shell.AppActivate(${pid})
    Start-Sleep -Seconds 1
    $shell.SendKeys('${keys}')`);
}
