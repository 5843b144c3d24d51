#include "ui/conversations/Transfer.h"

#include "agentlib/audit/Export.h"
#include "agentlib/audit/Trail.h"
#include "agentlib/core/Async.h"
#include "agentlib/imports/Import.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/CentrePane.h"
#include "ui/Workbench.h"
#include "ui/conversations/FileChoice.h"
#include "ui/conversations/OpenSessions.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace sadna {
namespace {

FileType fileTypeOf(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Csv:
        return {Tr::tr("Spreadsheet"), u"csv"_s};
    case ExportFormat::Html:
        return {Tr::tr("Report"), u"html"_s};
    case ExportFormat::Markdown:
        return {Tr::tr("Markdown"), u"md"_s};
    case ExportFormat::Json:
        break;
    }
    return {Tr::tr("JSON, to verify or import"), u"json"_s};
}

void showHeadHash(Workbench &bench, const QString &path, const Exported &exported)
{
    QStringList paragraphs = {Tr::tr("Saved %1").arg(path),
                              Tr::tr("Head hash after %L1 events:\n%2").arg(exported.events).arg(exported.head),
                              Tr::tr("Keep it apart from the file: only then can it prove the trail unchanged.")};
    if (exported.isRedacted)
        paragraphs.append(redactionNotice());
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("Exported"), paragraphs.join("\n\n"_L1), QMessageBox::Close);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton *copy = box->addButton(Tr::tr("Copy the head hash"), QMessageBox::AcceptRole);
    copy->setObjectName("copyHead");
    QObject::connect(copy, &QPushButton::clicked, box,
                     [head = exported.head] { QApplication::clipboard()->setText(head); });
    bench.open(box);
}

void exportTo(Workbench &bench, const QString &id, const QString &path, ExportFormat format)
{
    bench.report(Tr::tr("Exporting…"));
    const auto saving = withOwnStore([=](Store &store) -> Result<Exported> {
        Result<Exported> exported = exportConversation(store, id, format);
        SADNA_TRY(exported);
        SADNA_TRY(savePrivateFile(path, exported->bytes));
        return exported;
    });
    whenReady(saving, &bench, [=, &bench](const Result<Exported> &exported) {
        bench.report(exported ? Tr::tr("Saved %1").arg(path) : QString());
        if (!exported)
            bench.tell(Tr::tr("Cannot export it"), exported.error().message);
        else if (format != ExportFormat::Markdown)
            showHeadHash(bench, path, *exported);
    });
}

void askForExportFile(Workbench &bench, const ConversationInfo &info, const QString &title,
                      const QList<ExportFormat> &formats)
{
    QList<FileType> types;
    std::ranges::transform(formats, std::back_inserter(types), fileTypeOf);
    chooseFileToSave(bench, title, info.title, types,
                     [&bench, id = info.id, formats](const QString &path, qsizetype type) {
                         exportTo(bench, id, path, formats[type]);
                     });
}

} // namespace

void askToExport(Workbench &bench, const ConversationInfo &info)
{
    askForExportFile(bench, info, Tr::tr("Export the conversation"), {ExportFormat::Markdown, ExportFormat::Json});
}

void askToExportAudit(Workbench &bench, const ConversationInfo &info)
{
    askForExportFile(bench, info, Tr::tr("Export the audit trail"),
                     {ExportFormat::Json, ExportFormat::Html, ExportFormat::Csv});
}

void askToImport(Workbench &bench)
{
    chooseFileToOpen(bench, Tr::tr("Import a Sadna export, a messages array or a Claude Code transcript"),
                     Tr::tr("Conversations (*.json *.jsonl)"),
                     [&bench](const QString &path) { askToImportFile(bench, path); });
}

void askToImportFile(Workbench &bench, const QString &path)
{
    chooseProject(bench, Tr::tr("Choose the folder to carry on in"), [&bench, path](const QString &folder) {
        bench.report(Tr::tr("Importing…"));
        const auto importing = withOwnStore([=](Store &store) -> Result<ConversationInfo> {
            if (!QFileInfo(folder).isDir())
                return fail(Tr::tr("%1 is not a folder.").arg(folder));
            return importConversation(store, path, QFileInfo(folder).canonicalFilePath());
        });
        whenReady(importing, &bench, [&bench](const Result<ConversationInfo> &info) {
            bench.report(info ? Tr::tr("Imported “%1”.").arg(info->title) : QString());
            if (!info)
                return bench.tell(Tr::tr("Cannot import it"), info.error().message);
            bench.sessions.showStored(info->id, info->project);
            bench.centre.showChat();
        });
    });
}

} // namespace sadna
