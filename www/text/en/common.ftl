at-place = Line { $line }, column { $column }: { $message }
