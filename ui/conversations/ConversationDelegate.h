// Paints the sidebar's rows.
#pragma once

#include <QStyledItemDelegate>

namespace sadna {

class ConversationModel;

class ConversationDelegate : public QStyledItemDelegate
{
public:
    explicit ConversationDelegate(ConversationModel &model);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const ConversationModel &m_model;
};

} // namespace sadna
