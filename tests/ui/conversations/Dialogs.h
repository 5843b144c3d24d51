// Answering the window's dialogs.
#pragma once

#include "tests/ui/WindowFixture.h"

namespace sadna::test {

// Types the path into the file dialog that is open, or about to be, and accepts it.
void pickPath(const WindowFixture &fixture, const QString &path);

// The text of the message box that is open, or about to be. It is closed.
QString takeMessage(const WindowFixture &fixture);

} // namespace sadna::test
