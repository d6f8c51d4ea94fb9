; Additions to Tauri's installer. The words are in English.nsh and Greek.nsh.

!define MULTIUSER_INSTALLMODEPAGE_TEXT_TOP "$(forWhom)"
!define MULTIUSER_INSTALLMODEPAGE_TEXT_ALLUSERS "$(forAllUsers)"
!define MULTIUSER_INSTALLMODEPAGE_TEXT_CURRENTUSER "$(forMeAlone)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"

; Leaves netsh's exit code in $0.
!macro Firewall command
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall ${command} dir=in program="$INSTDIR\${MAINBINARYNAME}.exe"'
  Pop $0
!macroend

!macro NSIS_HOOK_PREINSTALL
  ; Tauri looks only for an earlier install of the same kind. This account's own copy would stay, and its shortcuts
  ; would go on starting a program that has no firewall rule.
  ReadRegStr $0 HKCU "${UNINSTKEY}" "UninstallString"
  ${If} $MultiUser.InstallMode == "AllUsers"
  ${AndIf} $0 != ""
    StrCpy $0 $0 -1 1 ; Without its quotes.
    ${GetParent} $0 $1
    ; With _?= the uninstaller can be waited for, but cannot delete itself.
    ExecWait '"$0" /S _?=$1' $2
    ${If} $2 == 0
      Delete $0
      RMDir $1
    ${EndIf}
  ${EndIf}
!macroend

!macro NSIS_HOOK_POSTINSTALL
  ${If} $MultiUser.InstallMode == "AllUsers"
    ; A blocking rule from a refused prompt would win over ours, and an update would double ours.
    !insertmacro Firewall 'delete rule name=all'
    ; Any profile, since a hotspot counts as public. Any port, since the app takes another if its own is busy.
    !insertmacro Firewall 'add rule name="${PRODUCTNAME}" action=allow protocol=TCP remoteip=localsubnet profile=any'
    ${If} $0 != 0
      DetailPrint "$(noFirewallRule)"
      MessageBox MB_ICONEXCLAMATION "$(noFirewallRule)" /SD IDOK
    ${EndIf}
  ${EndIf}
!macroend

!macro NSIS_HOOK_PREUNINSTALL
  ; NSIS guesses the kind of install from the account, and guesses wrong on a PC that has both kinds.
  ReadRegStr $0 HKLM "${UNINSTKEY}" "UninstallString"
  ${If} $0 == '"$INSTDIR\uninstall.exe"'
    Call un.MultiUser.InstallMode.AllUsers
    ${If} $MultiUser.InstallMode != "AllUsers"
      Abort "$(needsAdministrator)"
    ${EndIf}
  ${Else}
    Call un.MultiUser.InstallMode.CurrentUser
  ${EndIf}
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  ${If} $MultiUser.InstallMode == "AllUsers"
    !insertmacro Firewall 'delete rule name=all'
  ${EndIf}
!macroend
