// Exporting the current conversation to a file, and importing one from a file.
#pragma once

#include <QString>

namespace sadna {

class Workbench;
struct ConversationInfo;

// As Markdown or JSON.
void askToExport(Workbench &bench, const ConversationInfo &info);
// As JSON, CSV or HTML.
void askToExportAudit(Workbench &bench, const ConversationInfo &info);

void askToImport(Workbench &bench);
// Asks only for the folder to carry on in.
void askToImportFile(Workbench &bench, const QString &path);

} // namespace sadna
