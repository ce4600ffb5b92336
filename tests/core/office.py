"""LibreOffice, as the spreadsheet that opens what we write and saves what we read."""

import os
import shutil
import subprocess

import pytest

SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item>
</oor:items>"""


def convert(folder, files, form, locale="en-US", csv_options=None):
    """Open these files under a locale, and save them in another form. Returns the bytes by stem."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    profile = folder / "profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user/registrymodifications.xcu").write_text(SETTINGS.format(locale))
    for name, data in files.items():
        (folder / name).write_bytes(data)
    command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", "--convert-to", form]
    command += [f"--infilter=CSV:{csv_options}"] if csv_options else []
    subprocess.run(
        [*command, "--outdir", "out", *files], cwd=folder, check=True, capture_output=True, timeout=180
    )
    stems = [os.path.splitext(name)[0] for name in files]
    return {stem: (folder / "out" / f"{stem}.{form.split(':')[0]}").read_bytes() for stem in stems}
