Register-ArgumentCompleter -Native -CommandName gpuwhy, gpuwhy.cmd, gpuwhy.exe -ScriptBlock {
    param($current, $line, $cursor)
    $words = @{
#TABLE
    }
    $typed = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
    $command = if ($typed.Count -gt 1 -and $words['-'].Split(' ') -contains $typed[1]) { $typed[1] } else { 'explain' }
    $found = if ($typed -contains '--') { '@files' }
    elseif ($words["$command $($typed[-1])"]) { $words["$command $($typed[-1])"] }
    elseif ($current -like '-*') { $words["$command -"] }
    elseif ($typed.Count -eq 1) { $words['-'] }
    else { $words[$command] }
    # Where nothing is offered, PowerShell completes file names.
    $found.Split(' ') | Where-Object { $_ -notlike '@*' -and $_.StartsWith($current, 'OrdinalIgnoreCase') }
}
