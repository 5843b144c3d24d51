#include "ui/conversations/FileChoice.h"

#include "agentlib/loop/Session.h"
#include "ui/Workbench.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace sadna {
namespace {

void openChooser(Workbench &bench, QFileDialog *dialog, const PathReceiver &receive)
{
    // Queued, so that the dialog has closed by the time that another opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, &bench, receive, Qt::QueuedConnection);
    bench.open(dialog);
}

QString safeFileName(const QString &name)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}]+)"_s);
    return name.left(60).split(unsafe, Qt::SkipEmptyParts).join(u'-');
}

} // namespace

void chooseFileToOpen(Workbench &bench, const QString &title, const QString &filter, const PathReceiver &receive)
{
    auto *dialog = new QFileDialog(nullptr, title, {}, filter + ";;"_L1 + Tr::tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    openChooser(bench, dialog, receive);
}

void chooseFileToSave(Workbench &bench, const QString &title, const QString &name, const QList<FileType> &types,
                      const std::function<void(const QString &path, qsizetype type)> &receive)
{
    QStringList filters;
    for (const FileType &type : types)
        filters.append(u"%1 (*.%2)"_s.arg(type.name, type.suffix));
    auto *dialog = new QFileDialog(nullptr, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types.first().suffix);
    dialog->selectFile(safeFileName(name));
    const auto selected = std::make_shared<qsizetype>(0);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        *selected = qMax(0, filters.indexOf(filter));
        dialog->setDefaultSuffix(types[*selected].suffix);
    });
    openChooser(bench, dialog, [=](const QString &path) {
        const auto named = std::ranges::find(types, path.section(u'.', -1).toLower(), &FileType::suffix);
        receive(path, named == types.end() ? *selected : named - types.begin());
    });
}

void chooseProject(Workbench &bench, const QString &title, const PathReceiver &receive)
{
    const Session *session = bench.session();
    auto *dialog =
        new QFileDialog(nullptr, title, session && !session->isReadOnly() ? session->project() : QDir::homePath());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openChooser(bench, dialog, receive);
}

} // namespace sadna
