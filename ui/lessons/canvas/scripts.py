"""The points and settings as scripts that fit the straight boundary."""

import textwrap

from ui.app.text import Text
from ui.lessons.canvas import settings
from ui.lessons.canvas.sheet import Sheet

NUMPY = """
w, b = np.zeros(2), 0.0
for _ in range(steps):
    p = (1 + np.tanh((X @ w + b) / 2)) / 2  # sigmoid
    w = w - rate * X.T @ (p - y) / len(y)
    b = b - rate * np.mean(p - y)
"""
PYTORCH = """
inputs, labels = torch.tensor(X), torch.tensor(y)
model = torch.nn.Linear(2, 1, dtype=torch.float64)
torch.nn.init.zeros_(model.weight)
torch.nn.init.zeros_(model.bias)
loss = torch.nn.BCEWithLogitsLoss()
optimiser = torch.optim.SGD(model.parameters(), lr=rate)
for _ in range(steps):
    optimiser.zero_grad()
    loss(model(inputs).squeeze(1), labels).backward()
    optimiser.step()
w, b = model.weight.detach().numpy()[0], model.bias.item()
"""
SCIKIT_LEARN = """
model = LogisticRegression({options}).fit(X, y)
w, b = model.coef_[0], model.intercept_[0]
"""
REPORT = """
print(f"w1 = {w[0]:SPEC}, w2 = {w[1]:SPEC}, b = {b:SPEC}")
predicted = X @ w + b >= np.log(threshold / (1 - threshold))
print(f"{np.sum(predicted == y)} / {len(y)}")
"""
LIBRARIES = {
    "NumPy": ("", NUMPY),
    "scikit-learn": ("from sklearn.linear_model import LogisticRegression\n", SCIKIT_LEARN),
    "PyTorch": ("import torch\n", PYTORCH),
}


def libraries(sheet: Sheet) -> list[str]:
    """The lesson's descent diverges on real columns, so those export to scikit-learn alone."""
    return ["scikit-learn"] if sheet.own else list(LIBRARIES)


def script(t: Text, sheet: Sheet, library: str) -> str:
    imports, training = LIBRARIES[library]
    remark = "own" if sheet.own else "differs" if library == "scikit-learn" else "same"
    head = textwrap.fill(t.plain(f"script.{remark}"), 100, initial_indent="# ", subsequent_indent="# ")
    rows = "".join(f"    {list(point)},\n" for point in sheet.points.value)
    names = f"features, classes = {list(sheet.axes)!r}, {list(sheet.classes)!r}\n" if sheet.own else ""
    data = f"{names}points = np.array([\n{rows}], dtype=float)\nX, y = points[:, :2], points[:, 2]\n"
    data += f"threshold = {settings.threshold.value}\n"
    if library == "scikit-learn":
        training = training.format(
            options='C=np.inf, solver="newton-cholesky", tol=1e-10' if sheet.own else ""
        )
    else:
        data += f"rate, steps = {settings.rate.value}, {settings.steps.value}\n"
    report = REPORT.replace("SPEC", ".4g" if sheet.own else ".4f")
    return f"{head}\nimport numpy as np\n{imports}\n{data}{training}{report}"
