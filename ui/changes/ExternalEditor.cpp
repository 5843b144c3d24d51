#include "ui/changes/ExternalEditor.h"

#include "agentlib/core/Async.h"
#include "agentlib/providers/Connection.h"
#include "ui/WindowState.h"

#include <QInputDialog>
#include <QProcess>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace sadna {
namespace {

constexpr auto editorKey = "editor"_L1;

QStringList installedEditors()
{
    QStringList commands = {u"code --goto {file}:{line}"_s, u"codium --goto {file}:{line}"_s,
                            u"zed {file}:{line}"_s,         u"subl {file}:{line}"_s,
                            u"kate --line {line} {file}"_s, u"qtcreator -client {file}:{line}"_s,
                            u"gedit +{line} {file}"_s,      u"gnome-text-editor {file}"_s,
                            u"gvim +{line} {file}"_s,       u"emacs +{line} {file}"_s};
    commands.removeIf(
        [](const QString &command) { return QStandardPaths::findExecutable(command.section(u' ', 0, 0)).isEmpty(); });
    return commands;
}

QProcessEnvironment environmentWithoutKeys()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &key : {u"ANTHROPIC_API_KEY"_s, u"ANTHROPIC_AUTH_TOKEN"_s, u"OPENAI_API_KEY"_s})
        environment.remove(key);
    const Connections connections = listConnections().value_or(Connections());
    for (const Connection &connection : connections.all)
        environment.remove(connection.keyVariable);
    return environment;
}

// The path goes in after the command has been split, and no shell sees it.
Result<> startEditor(const QString &command, const QString &path, int line)
{
    QStringList words = QProcess::splitCommand(command);
    if (!command.contains("{file}"_L1))
        words.append(u"{file}"_s);
    QProcess editor;
    editor.setProgram(words.takeFirst());
    editor.setArguments(words.replaceInStrings(u"{line}"_s, QString::number(line)).replaceInStrings(u"{file}"_s, path));
    editor.setProcessEnvironment(environmentWithoutKeys());
    if (!editor.startDetached())
        return fail(
            ExternalEditor::tr("Cannot start %1. Name another under File > Choose editor.").arg(editor.program()));
    return {};
}

} // namespace

ExternalEditor::ExternalEditor(WindowState &state, QWidget *window) : QObject(window), m_state(state), m_window(window)
{
}

void ExternalEditor::open(const QString &path, int line)
{
    const QString command = m_state.value(editorKey).toString();
    if (command.isEmpty())
        return choose([this, path, line] { open(path, line); });
    whenReady(QtConcurrent::run(startEditor, command, path, line), this, [this](const Result<> &started) {
        if (!started)
            emit failed(started.error().message);
    });
}

void ExternalEditor::choose(const std::function<void()> &then)
{
    whenReady(QtConcurrent::run(installedEditors), this, [this, then](QStringList commands) {
        commands.prepend(m_state.value(editorKey).toString());
        commands.removeAll(QString());
        commands.removeDuplicates();
        auto *dialog = new QInputDialog(m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Choose editor"));
        dialog->setLabelText(tr("The command that opens a file. {file} and {line} are filled in:"));
        dialog->setComboBoxEditable(true);
        dialog->setComboBoxItems(commands);
        connect(dialog, &QInputDialog::textValueSelected, this, [this, then](const QString &command) {
            if (QProcess::splitCommand(command).isEmpty())
                return;
            m_state.setValue(editorKey, command.trimmed());
            if (then)
                then();
        });
        dialog->open();
    });
}

} // namespace sadna
