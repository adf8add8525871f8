# Installs Mazesmith @VERSION@ on Windows, in %LOCALAPPDATA%\Programs\Mazesmith or in
# MAZESMITH_PREFIX, and adds it to your PATH. MAZESMITH_DOWNLOADS names a mirror of the release's files.

# The block keeps its settings out of the session that runs it.
& {
    $ErrorActionPreference = 'Stop'
    # Showing progress makes Windows PowerShell's downloads many times slower.
    $ProgressPreference = 'SilentlyContinue'

    $downloads = $env:MAZESMITH_DOWNLOADS
    if (-not $downloads) { $downloads = '@DOWNLOADS@' }
    $prefix = $env:MAZESMITH_PREFIX
    if (-not $prefix) { $prefix = Join-Path $env:LOCALAPPDATA 'Programs\Mazesmith' }
    $processor = if ($env:PROCESSOR_ARCHITECTURE -eq 'ARM64') { 'aarch64' } else { 'x86_64' }
    $name = "mazesmith-@VERSION@-$processor-pc-windows-msvc"

    $scratch = Join-Path ([IO.Path]::GetTempPath()) ([Guid]::NewGuid())
    New-Item -ItemType Directory $scratch | Out-Null
    try {
        foreach ($file in "$name.zip", 'SHA256SUMS') {
            Invoke-WebRequest -UseBasicParsing "$downloads/$file" -OutFile "$scratch/$file"
        }
        $sum = (Get-FileHash -Algorithm SHA256 "$scratch/$name.zip").Hash
        if ((Get-Content "$scratch/SHA256SUMS") -notcontains "$sum  $name.zip") {
            throw 'The download is damaged; try again.'
        }
        Expand-Archive "$scratch/$name.zip" $scratch
        New-Item -ItemType Directory -Force $prefix | Out-Null
        Copy-Item -Recurse -Force "$scratch/$name/*" $prefix
    } finally {
        Remove-Item -Recurse -Force $scratch
    }

    $bin = Join-Path (Resolve-Path $prefix) 'bin'
    $folders = @([Environment]::GetEnvironmentVariable('Path', 'User') -split ';' -ne '')
    if ($folders -notcontains $bin) {
        [Environment]::SetEnvironmentVariable('Path', (($folders + $bin) -join ';'), 'User')
    }
    Write-Output "Installed in $bin. Open a new terminal, and run: mazesmith generate"
}
