# Run by gdb: steps a plain program line by line, and prints what every frame holds at each stop.
# $input is the file to type, and $folder holds the sources to step through.
import os
import struct
import time

import gdb

folder = gdb.convenience_variable("folder").string()


def cells(name, value):
    kind = value.type.strip_typedefs()
    if value.is_optimized_out:
        return
    if name.endswith(":this"):
        yield from (cell.replace("->.", "->") for cell in cells(name + "->", value.dereference()))
    elif kind.code == gdb.TYPE_CODE_ARRAY:
        for i in range(kind.range()[1] + 1):
            yield from cells(f"{name}[{i}]", value[i])
    elif kind.code == gdb.TYPE_CODE_STRUCT and not kind.name.startswith("std::"):
        for field in kind.fields():
            if hasattr(field, "bitpos"):  # A static member has none.
                yield from cells(name if field.is_base_class else f"{name}.{field.name}", value[field])
    elif kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL):
        yield f"{name}={int(value)}"
    elif kind.code == gdb.TYPE_CODE_FLT:
        yield f"{name}={struct.unpack('q', struct.pack('d', float(value)))[0]}"


def frames_up_to(frame):
    return frames_up_to(frame.older()) + [frame] if frame else []


def all_cells(frames):
    for depth, frame in enumerate(frames, 1):
        block = frame.block()
        while block and not block.is_static:
            for symbol in block:
                if symbol.is_variable or symbol.is_argument:
                    yield from cells(f"{depth if symbol.needs_frame else 0}:{symbol.name}", symbol.value(frame))
            block = block.superblock
    for symbol in our_globals:
        yield from cells(f"0:{symbol.name}", symbol.value())


def function_start(frame):
    return int(frame.function().value().address)


def is_ours(frame):
    table = frame.find_sal().symtab
    return table and table.fullname().startswith(folder) and "opponent" not in table.filename


gdb.execute("break main", to_string=True)
gdb.execute(f"run < '{gdb.convenience_variable('input').string()}' > /dev/null", to_string=True)
our_globals = [symbol for symbol in gdb.newest_frame().block().global_block
               if symbol.is_variable and symbol.symtab.fullname().startswith(folder)]
first_stops = {}  # A function's first stop is where each of its calls begins.
call_at_depth = {}
calls = 0
start = time.perf_counter()
while gdb.selected_inferior().pid and gdb.newest_frame().name() != "__libc_start_call_main":
    frame = gdb.newest_frame()
    if is_ours(frame):
        place = frame.find_sal()
        frames = frames_up_to(frame)
        if first_stops.setdefault(function_start(frame), frame.pc()) == frame.pc():
            calls += 1
            call_at_depth[len(frames)] = calls
        print("STOP", os.path.basename(place.symtab.filename), place.line, call_at_depth[len(frames)],
              *all_cells(frames))
        gdb.execute("step", to_string=True)
    elif frame.older():
        gdb.execute("finish", to_string=True)
    else:
        break
print("SECONDS", time.perf_counter() - start)
