"""How long a lab's notebook takes to make, and a class's lab homework to mark.

`python -m benchmarks.labs`
"""

from benchmarks.homework import measure, timed
from core.practice.labs.homework import LABS
from ui.practice.lab.notebook import document

if __name__ == "__main__":
    for topic, lab in LABS.items():
        print(topic)
        with timed("the server's first notebook"):
            document(lab.lesson, "vi")
        with timed("a later one"):
            text = document(lab.lesson, "vi")
        print(f"  it has {len(text.encode()) / 1000:.0f} kB")
        measure([topic])
