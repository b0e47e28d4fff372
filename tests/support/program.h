// Runs the real program in a process of its own, with no display.
#pragma once

#include "tests/support/folder.h"

#include <QJsonObject>

#include <functional>

namespace warren::test {

struct Finished {
    int status = 0; // -1 if it crashed.
    QString out;
    QString err;

    /// Empty unless standard output is one JSON object and nothing else.
    QJsonObject json() const;
};

/// `arguments` are split as QProcess::splitCommand does. `inChild` runs in the new process before the
/// program.
Finished warrenIn(const Folder& folder, const QString& arguments, const std::function<void()>& inChild = {});

/// A bash script in which `warren` is the program, for what takes several processes.
Finished shellIn(const Folder& folder, const QString& script);

} // namespace warren::test
