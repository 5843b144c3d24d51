// The attachments of one conversation's draft. They keep the order in which they were added, however long each takes.
#pragma once

#include "ui/chat/composer/Attachment.h"

#include <QObject>

class QMimeData;

namespace sadna {

class Attachments : public QObject
{
    Q_OBJECT

public:
    Attachments(QString project, QObject *parent) : QObject(parent), m_project(std::move(project)) {}

    // Files, an image, or a text too long to be shown in the field.
    static bool accepts(const QMimeData &data);
    void add(const QMimeData &data);
    void addFiles(const QStringList &paths);
    void add(const Attachment &attachment);

    const QList<Attachment> &items() const { return m_items; }
    bool isPreparing() const { return !m_waiting.isEmpty(); }
    Attachment takeAt(qsizetype index);
    void setItems(const QList<Attachment> &items);

signals:
    void changed();
    void failed(const sadna::Error &error);

private:
    void prepare(const std::function<Result<Attachment>()> &work);
    void startNext();
    void makeThumbnail(const Attachment &attachment);

    QString m_project;
    QList<Attachment> m_items;
    QList<std::function<Result<Attachment>()>> m_waiting;
};

} // namespace sadna
