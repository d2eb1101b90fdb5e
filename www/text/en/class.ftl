## The class view speaks to a teacher.

class-lead = Give Kocka your pupils’ programs in Python or C++, and it will judge them all on the same games. They run in this browser, and nothing leaves your computer.
class-not-here = Programs cannot run in this copy of Kocka. To mark a class, open this view on Kocka’s own site, or use the command kocka mark.
class-drop = Drop files, a folder or a zip here. Moodle’s zip from “Download all submissions” works as it is.
class-drop-more = Drop more programs here to add them to this class.
class-names = A pupil’s name comes from Moodle, from the pupil’s folder, or from the file’s name, as in “Jana Nováková.py”. A zip may have up to 100 MB.
class-choose-files = Choose files or a zip…
class-choose-folder = Choose a folder…
class-reading = Reading the files…
class-added = Files added: { $added }.
class-replaced = { class-added } They replaced the earlier files of these pupils: { $names }.
class-no-points = Nobody has earned a point. Check that the right task is chosen above.
class-removed = “{ $name }” was removed from the class.
class-cleared = All programs and marks were removed.
class-undone = The class is as it was before.
class-mark = Mark the class
class-progress = Marked: { $done } of { $all }
class-done = All are marked ({ $all }). This browser keeps the results.
class-csv = Download the marks (CSV)
class-clear = Start a new class
class-use-command = The programs in C++ have no marks yet. You can mark them with the command kocka mark.
class-try-again = Some programs have no marks yet. To try again, press “Mark the class”.

## The grid

class-grid = The pupils’ results in each level. Choose a result to see its explanation.
class-pupil = Pupil
class-file = File
class-points = Points
class-remarks = Remarks
class-passes = Pupils who passed
class-waiting = not marked yet
class-line = The program stopped in line { $line }.
class-source = The program
class-remove = Remove this file from the class
class-mistakes = Mistakes in the class

## The notes. Those that start with class-note- are read by a pupil, except class-note-language.

class-notes = Notes for the pupils
class-notes-lead = Each pupil’s note gets a page of its own.
class-note-language = Language of this note
class-note-file = Your file { $file } was tested with the seed { $seed }.
class-note-perfect = Your program passed every test. Well done!
class-note-example = An example from { $level } ({ $place }):

## Why one file was not run. A pupil reads these too.

error-class-no-program = This file is not a program. A program’s name must end in .py for Python, or in .cpp for C++.
error-class-inner-zip = This zip was not opened, because it is inside another zip or a folder. Kocka needs the program itself, unpacked.
error-class-long-program = This file has more than { $kilobytes } kB, which is too much for a program.
error-class-unreadable = This file could not be read. It may be damaged, or protected by a password.
error-class-empty-program = This file is empty.
error-class-not-text = This file is not plain text. Save the program in a programming editor, as UTF-8.

## Why nothing was added

error-class-no-files = There are no files here, so there is nothing to mark. Choose the files, the folder or the zip with your pupils’ programs.
error-class-large-zip = The zip “{ $file }” has more than { $megabytes } MB, so it was not opened. Unpack it, and give Kocka its folder.
error-class-broken-zip = “{ $file }” could not be opened as a zip. Download it again, or unpack it and give Kocka its folder.
error-class-too-much = That is too much. A class may have up to { $files } files, with up to { $megabytes } MB of programs. Choose only the folder with your pupils’ work.
error-class-too-many = A class may have up to { $limit } programs. Mark them in smaller groups.
error-class-not-read = The files could not be read, so nothing was added. Choose them again.
