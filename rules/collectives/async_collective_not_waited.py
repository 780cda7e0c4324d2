from collections.abc import Iterator

from gpulint.api import HIGH, LOW, MEDIUM, Hit, Rule, python

rule = Rule(
    code="GPU405",
    name="async-collective-not-waited",
    summary="The handle of an asynchronous collective is dropped, or its result is read before the wait",
    causes=("async-collective-not-waited",),
)


@rule.python
def not_waited(module: python.Module) -> Iterator[Hit]:
    for found in python.handles.in_background(module):
        read = python.handles.early_read(found)
        advice = "keep the handle and wait on it before the buffer is used, or make the call blocking"
        related = [(read, "read here, while it may still be written")] if read else []
        if python.handles.is_dropped(found.call):
            wait = None if read else python.handles.next_wait(found)
            yield Hit(
                found.call,
                HIGH if read else LOW if wait else MEDIUM,
                f"nothing waits on the handle of this asynchronous {found.title}",
                advice,
                note=f"the later `{wait.verb}` may cover it, depending on the backend" if wait else "",
                related=related,
            )
        elif read:
            message = f"result of this asynchronous {found.title} is read before the wait"
            yield Hit(found.call, MEDIUM, message, "wait on the handle before the first read", related=related)
