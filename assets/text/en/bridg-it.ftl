bridg-it-size = the size of Bridg-It must be from 2 to { $largest }
