// A temporary project folder, with a sibling folder that counts as outside.
#pragma once

#include <QTemporaryDir>

namespace sadna::test {

class TempProject
{
public:
    TempProject();

    QString root() const;
    QString path(const QString &relative) const { return root() + u'/' + relative; }
    // The sibling's name extends the project's, to catch checks by string prefix.
    QString outside(const QString &relative = {}) const;

    // Paths are relative to the project, or absolute. Missing folders are created.
    void write(const QString &file, const QByteArray &content) const;
    QByteArray read(const QString &file) const;
    bool exists(const QString &file) const;

    // Runs a shell command in the project and returns its output. A failure ends the test run.
    QByteArray shell(const QString &command) const;
    // Makes it a git repository with everything committed.
    void commitAll() const;

private:
    QTemporaryDir m_folder;
};

} // namespace sadna::test
