<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MudletPackage>
<MudletPackage version="1.001">
  <TriggerPackage>
    <TriggerGroup isActive="yes" isFolder="yes">
      <name>Café</name>
      <script></script>
      <regexCodeList />
      <regexCodePropertyList />
      <Trigger isActive="yes" isFolder="no">
        <name>Pickpocket</name>
        <script>-- Quietly.
send("steal coins " .. matches[2], false)</script>
        <mCommand></mCommand>
        <regexCodeList><string>^(\w+) falls asleep\.$</string></regexCodeList>
        <regexCodePropertyList><integer>1</integer></regexCodePropertyList>
      </Trigger>
      <Trigger isActive="yes" isFolder="no">
        <name>Birds</name>
        <script>deleteLine()</script>
        <mCommand></mCommand>
        <regexCodeList><string>A bird sings.</string><string>A crow</string></regexCodeList>
        <regexCodePropertyList><integer>3</integer><integer>2</integer></regexCodePropertyList>
      </Trigger>
      <Trigger isActive="yes" isFolder="no" isColorizerTrigger="yes">
        <name>Guards</name>
        <script></script>
        <mCommand></mCommand>
        <regexCodeList><string>guard</string></regexCodeList>
        <regexCodePropertyList><integer>0</integer></regexCodePropertyList>
        <mFgColor>#ff8800</mFgColor>
        <mBgColor>transparent</mBgColor>
      </Trigger>
      <Trigger isActive="yes" isFolder="no">
        <name>Counter</name>
        <script>if count &gt; 3 then send("hide") end</script>
        <mCommand></mCommand>
        <regexCodeList><string>You steal</string></regexCodeList>
        <regexCodePropertyList><integer>0</integer></regexCodePropertyList>
      </Trigger>
      <Trigger isActive="yes" isFolder="no">
        <name>Chest</name>
        <script></script>
        <mCommand>grin</mCommand>
        <regexCodeList><string>The chest holds</string></regexCodeList>
        <regexCodePropertyList><integer>0</integer></regexCodePropertyList>
        <Trigger isActive="yes" isFolder="no">
          <name>Each coin</name>
          <script></script>
          <mCommand>get coin</mCommand>
          <regexCodeList><string>coin</string></regexCodeList>
          <regexCodePropertyList><integer>0</integer></regexCodePropertyList>
        </Trigger>
      </Trigger>
    </TriggerGroup>
  </TriggerPackage>
  <TimerPackage>
    <Timer isActive="no" isFolder="no">
      <name>Hide</name>
      <command>hide</command>
      <time>00:01:30.500</time>
    </Timer>
  </TimerPackage>
  <AliasPackage>
    <Alias isActive="yes" isFolder="no">
      <name>Target</name>
      <script>victim = matches.who</script>
      <command></command>
      <regex>^mark (?&lt;who&gt;.+)$</regex>
    </Alias>
    <Alias isActive="yes" isFolder="no">
      <name>Backstab</name>
      <script>sendAll("sneak", 'backstab ' .. victim)</script>
      <command></command>
      <regex>^bs$</regex>
    </Alias>
    <Alias isActive="yes" isFolder="no">
      <name>Vanish</name>
      <script></script>
      <command>flee;;hide</command>
      <regex>(?i)^van$</regex>
    </Alias>
    <Alias isActive="yes" isFolder="no">
      <name>Poison</name>
      <script>send("apply " .. bestPoison)</script>
      <command></command>
      <regex>^po$</regex>
    </Alias>
  </AliasPackage>
  <ScriptPackage>
    <Script isActive="yes" isFolder="no">
      <name>Set-up</name>
      <script>bestPoison = pick()</script>
    </Script>
  </ScriptPackage>
  <KeyPackage>
    <Key isActive="yes" isFolder="no">
      <name>Peek</name>
      <command>peek</command>
      <keyCode>16777271</keyCode>
      <keyModifier>67108864</keyModifier>
    </Key>
  </KeyPackage>
</MudletPackage>
