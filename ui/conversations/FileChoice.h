// The dialogs in which the user picks a file to read or to write. None of them blocks.
#pragma once

#include <QStringList>

#include <functional>

namespace sadna {

class Workbench;

struct FileType {
    QString name;
    QString suffix;
};

using PathReceiver = std::function<void(const QString &path)>;

// `filter` is as for QFileDialog.
void chooseFileToOpen(Workbench &bench, const QString &title, const QString &filter, const PathReceiver &receive);

// `receive` also gets the index of the type: the one that the name ends in, or else the one that was selected.
void chooseFileToSave(Workbench &bench, const QString &title, const QString &name, const QList<FileType> &types,
                      const std::function<void(const QString &path, qsizetype type)> &receive);

// It starts at the current conversation's project.
void chooseProject(Workbench &bench, const QString &title, const PathReceiver &receive);

} // namespace sadna
